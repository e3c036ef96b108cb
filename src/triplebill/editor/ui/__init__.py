"""What the designer sees and clicks on."""
