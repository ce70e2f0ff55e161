//! Pictures as a looping GIF.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::io::{self, Write};

use color_quant::NeuQuant;

/// The last of the palette stands for a pixel that is as it was.
const UNCHANGED: u8 = 255;

pub struct GifWriter<W: Write> {
    encoder: gif::Encoder<W>,
    size: [u16; 2],
    palette: Vec<[u8; 3]>,
    nearest: HashMap<[u8; 3], u8>,
    last: Vec<[u8; 3]>,
}

impl<W: Write> GifWriter<W> {
    /// The palette is chosen from the colours in `sample`.
    pub fn start(out: W, size: [u16; 2], sample: &[[u8; 3]]) -> io::Result<Self> {
        let palette = palette(sample);
        let entries = [palette.as_flattened(), &[0; 3]].concat();
        let mut encoder = gif::Encoder::new(out, size[0], size[1], &entries).map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, size, palette, nearest: HashMap::new(), last: Vec::new() })
    }

    pub fn add(&mut self, pixels: Vec<[u8; 3]>, hundredths: u16) -> io::Result<()> {
        let palette = &self.palette;
        let index = |(nth, &pixel): (usize, &[u8; 3])| {
            if self.last.get(nth) == Some(&pixel) {
                return UNCHANGED;
            }
            let gap = |entry: [u8; 3]| {
                (0..3).map(|channel| u32::from(entry[channel].abs_diff(pixel[channel])).pow(2)).sum::<u32>()
            };
            *self
                .nearest
                .entry(pixel)
                .or_insert_with(|| (0..UNCHANGED).min_by_key(|&index| gap(palette[usize::from(index)])).unwrap_or(0))
        };
        let ([width, height], buffer) = (self.size, Cow::Owned(pixels.iter().enumerate().map(index).collect()));
        let (transparent, dispose) = (Some(UNCHANGED), gif::DisposalMethod::Keep);
        self.last = pixels;
        let frame =
            gif::Frame { width, height, buffer, delay: hundredths, transparent, dispose, ..gif::Frame::default() };
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    pub fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map_err(io::Error::other)?.flush()
    }
}

/// The commonest colours exactly, since they are flat grass and shirts; the rest learnt from the distinct ones.
fn palette(sample: &[[u8; 3]]) -> Vec<[u8; 3]> {
    const EXACT: usize = 63;
    let mut sorted = sample.to_vec();
    sorted.sort_unstable();
    let by_count: BTreeSet<_> = sorted.chunk_by(PartialEq::eq).map(|alike| (alike.len(), alike[0])).collect();
    let distinct: Vec<u8> = by_count.iter().flat_map(|&(_, [red, green, blue])| [red, green, blue, 255]).collect();
    let mut palette: Vec<_> = by_count.iter().rev().take(EXACT).map(|&(_, colour)| colour).collect();
    palette.extend(NeuQuant::new(1, usize::from(UNCHANGED) - palette.len(), &distinct).color_map_rgb().as_chunks().0);
    palette
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flat_colours_come_back_exactly_and_only_what_changed_is_stored() {
        let (grass, shirt) = ([43, 120, 67], [229, 72, 77]);
        let mut bytes = Vec::new();
        let mut gif_writer = GifWriter::start(&mut bytes, [2, 1], &[grass, shirt]).unwrap();
        [[grass, grass], [grass, shirt]].into_iter().for_each(|pixels| gif_writer.add(pixels.into(), 5).unwrap());
        gif_writer.finish().unwrap();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let frames: Vec<_> = options
            .read_info(bytes.as_slice())
            .unwrap()
            .into_iter()
            .map(|frame| frame.unwrap().buffer.into_owned())
            .collect();
        assert_eq!(frames, [[43, 120, 67, 255, 43, 120, 67, 255], [0, 0, 0, 0, 229, 72, 77, 255]]);
    }
}
