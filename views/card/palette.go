package card

import (
	"encoding/binary"
	"image"
	"image/color"
)

// palette has the card's colours, and the blends of each two that meet at an edge.
var palette = func() (all color.Palette) {
	const shades = 16
	for _, edge := range [][2]color.RGBA{
		{brand, surface}, {brand, accent}, {brand, brandSoft}, {brand, paper}, {accent, surface}, {accent, ink},
		{accent, paper}, {accent, outline}, {outline, paper}, {outline, surface}, {ink, surface},
	} {
		for i := range shades + 1 {
			mix := func(a, b uint8) uint8 { return uint8((int(a)*(shades-i) + int(b)*i) / shades) }
			all = append(all, color.RGBA{mix(edge[0].R, edge[1].R), mix(edge[0].G, edge[1].G), mix(edge[0].B, edge[1].B), 0xff})
		}
	}
	return all
}()

// indexed redraws a picture in the palette, in which PNG is many times quicker to write.
func indexed(picture *image.RGBA) *image.Paletted {
	small := image.NewPaletted(picture.Rect, palette)
	nearest := map[uint32]uint8{}
	var last uint32
	var index uint8
	for i := range small.Pix {
		pixel := picture.Pix[4*i : 4*i+4]
		if packed := binary.LittleEndian.Uint32(pixel); packed != last {
			var known bool
			if index, known = nearest[packed]; !known {
				index = uint8(palette.Index(color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}))
				nearest[packed] = index
			}
			last = packed
		}
		small.Pix[i] = index
	}
	return small
}
