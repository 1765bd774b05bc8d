"""From a folder of pictures, videos and typed boards to result tables."""
