"""`simulate --film`: a run as an MP4 with sound, or as a GIF."""
