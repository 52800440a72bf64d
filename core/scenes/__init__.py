"""What the scenes of all views share."""
