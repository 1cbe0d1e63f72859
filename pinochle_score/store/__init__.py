"""The store keeps records on disk, with their formats, their locks and their undo steps."""
