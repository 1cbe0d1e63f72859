"""This package adds up many records: people, statistics, seasons, money and paper sheets."""
