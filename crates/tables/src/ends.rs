//! Where a text's cells end, quotes aside. Finding the ends a block at a time means that no cell waits for the one before.

use wide::u8x16;

const BLOCK: usize = u64::BITS as usize;

pub struct Ends<'a> {
    bytes: &'a [u8],
    delimiter: u8,
    block: usize,
    /// One bit for each end in the block that is still to come.
    bits: u64,
}

impl<'a> Ends<'a> {
    pub fn new(bytes: &'a [u8], delimiter: u8) -> Self {
        let mut ends = Self { bytes, delimiter, block: 0, bits: 0 };
        ends.restart(0);
        ends
    }

    /// The next delimiter or line end, or else the end of the text.
    #[inline]
    pub fn next(&mut self) -> usize {
        while self.bits == 0 {
            self.restart(self.block + BLOCK);
        }
        let end = self.block + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        end
    }

    #[inline]
    pub fn restart(&mut self, at: usize) {
        let rest = &self.bytes[at.min(self.bytes.len())..];
        self.block = self.bytes.len() - rest.len();
        self.bits = match rest.first_chunk() {
            Some(block) => find(block, self.delimiter),
            None => find_in_last(rest, self.delimiter),
        };
    }
}

#[inline]
fn find(block: &[u8; BLOCK], delimiter: u8) -> u64 {
    block.as_chunks().0.iter().rfold(0, |bits, &chunk| {
        let is = |byte| u8x16::from_array(chunk).simd_eq(u8x16::splat(byte));
        bits << 16 | u64::from((is(delimiter) | is(b'\n') | is(b'\r')).to_bitmask())
    })
}

#[cold]
fn find_in_last(rest: &[u8], delimiter: u8) -> u64 {
    let mut block = [b'\n'; BLOCK];
    block[..rest.len()].copy_from_slice(rest);
    find(&block, delimiter)
}
