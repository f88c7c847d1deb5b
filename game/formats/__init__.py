"""What people type, store and share: numbers, scene files, codes and saves."""
