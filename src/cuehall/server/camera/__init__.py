"""Uploaded pictures and videos. `uploads` runs in the server, and `worker` in a process for each upload."""
