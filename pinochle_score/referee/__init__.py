"""The referee counts meld and judges claims, plays and tricks from the cards."""
