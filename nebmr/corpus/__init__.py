"""Finding a corpus's files, and reading each as a stream: a document, its passages, the next document."""
