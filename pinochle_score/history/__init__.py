"""What many records add up to: people, statistics, seasons, money and paper sheets."""
