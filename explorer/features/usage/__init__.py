"""How one word changed: its senses and topics through the periods, with no training."""
