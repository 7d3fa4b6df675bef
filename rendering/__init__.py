"""Draw lists to pixels: image decoding, the raster kernel, text and PNG. It needs no Django."""
