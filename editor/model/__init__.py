"""What a project is made of: records, kinds, the document, changes and events."""
