"""From keys, pointers and pasted things to what they mean."""
