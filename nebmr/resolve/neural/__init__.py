"""The neural resolver: a small encoder for the reading, and the rules for what it has too little data to learn."""
