"""The rules, a tick at a time. Like the physics, they use only + - * / and sqrt."""
