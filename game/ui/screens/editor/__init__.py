"""The editor of balls and stars, and My set-ups. Observe, Custom and the Lab all use them."""
