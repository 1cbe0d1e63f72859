"""What the cards say: meld, claims, legal plays and tricks."""
