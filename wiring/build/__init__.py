"""What a builder needs: drawings, parts to buy, things to print, and the solid model."""
