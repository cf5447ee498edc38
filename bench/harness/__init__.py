"""What the measurements share: stores, servers, projects and the taking of samples."""
