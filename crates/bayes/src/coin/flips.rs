//! Ordered flips, and the seeded streams that make them. Links depend on these streams never changing.

use super::Counts;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::ops::Range;
use std::rc::Rc;

const CHUNK_WORDS: usize = 128;
const CHUNK_FLIPS: usize = CHUNK_WORDS * 64;

/// One bit a flip. Copies share their chunks, so an edit or a count touches one chunk at any length.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Flips {
    chunks: Vec<Rc<Chunk>>,
    len: u32,
}

/// Bits past the sequence's end are 0.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Chunk {
    heads: u32,
    words: [u64; CHUNK_WORDS],
}

/// A flip's chunk, word and bit.
fn locate(index: u32) -> (usize, usize, u64) {
    let index = index as usize;
    (index / CHUNK_FLIPS, index % CHUNK_FLIPS / 64, 1 << (index % 64))
}

impl Flips {
    /// These counts in an order that the seed decides.
    pub fn shuffled(counts: Counts, seed: u32) -> Self {
        let mut stream = Pcg32::seed_from_u64(u64::from(seed) | 1 << 32);
        let mut heads_left = counts.heads;
        let next = |left: u32| {
            let head = (u64::from(stream.next_u32()) * u64::from(left)) >> 32 < u64::from(heads_left);
            heads_left -= u32::from(head);
            head
        };
        (1..counts.total() + 1).rev().map(next).collect()
    }

    /// Appends flips of a coin. Each depends on its position and the seed alone,
    /// so ten single flips are the same as ten at once.
    pub fn draw(&mut self, count: u32, mu: f64, seed: u32) {
        let mut stream = Pcg32::seed_from_u64(u64::from(seed));
        stream.advance(u64::from(self.len));
        let threshold = mu * 2_f64.powi(32);
        self.extend((0..count).map(|_| f64::from(stream.next_u32()) < threshold));
    }

    pub fn len(&self) -> u32 {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn is_head(&self, index: u32) -> bool {
        let (chunk, word, bit) = locate(index);
        self.chunks[chunk].words[word] & bit != 0
    }

    /// Heads are `true`.
    pub fn iter(&self) -> impl Iterator<Item = bool> {
        (0..self.len).map(|index| self.is_head(index))
    }

    /// Eight flips to a byte, lowest bit first.
    pub fn packed(&self, range: Range<u32>) -> Vec<u8> {
        let byte = |start: u32| {
            (start..range.end.min(start + 8))
                .rfold(0, |byte, index| byte << 1 | u8::from(self.is_head(index)))
        };
        range.clone().step_by(8).map(byte).collect()
    }

    pub fn turn_over(&mut self, index: u32) {
        assert!(index < self.len);
        let (chunk, word, bit) = locate(index);
        let chunk = Rc::make_mut(&mut self.chunks[chunk]);
        chunk.words[word] ^= bit;
        chunk.heads = if chunk.words[word] & bit == 0 { chunk.heads - 1 } else { chunk.heads + 1 };
    }

    pub fn counts(&self) -> Counts {
        self.counts_of_first(self.len)
    }

    pub fn counts_of_first(&self, count: u32) -> Counts {
        let (chunk, word, bit) = locate(count);
        let whole_chunks: u32 = self.chunks[..chunk].iter().map(|chunk| chunk.heads).sum();
        let rest = self.chunks.get(chunk).map(|chunk| &chunk.words).map_or(0, |words| {
            let whole_words: u32 = words[..word].iter().map(|word| word.count_ones()).sum();
            whole_words + (words[word] & (bit - 1)).count_ones()
        });
        Counts::new(whole_chunks + rest, count - whole_chunks - rest)
    }
}

impl Extend<bool> for Flips {
    fn extend<I: IntoIterator<Item = bool>>(&mut self, flips: I) {
        let mut flips = flips.into_iter().peekable();
        while flips.peek().is_some() {
            let (index, used) = (locate(self.len).0, self.len as usize % CHUNK_FLIPS);
            if used == 0 {
                self.chunks.push(Rc::new(Chunk { heads: 0, words: [0; CHUNK_WORDS] }));
            }
            let chunk = Rc::make_mut(&mut self.chunks[index]);
            for (place, head) in (used..CHUNK_FLIPS).zip(&mut flips) {
                chunk.words[place / 64] |= u64::from(head) << (place % 64);
                chunk.heads += u32::from(head);
                self.len += 1;
            }
        }
    }
}

impl FromIterator<bool> for Flips {
    fn from_iter<I: IntoIterator<Item = bool>>(heads: I) -> Self {
        let mut flips = Self::default();
        flips.extend(heads);
        flips
    }
}

/// The μ that a mystery code stands for: a whole percentage from 5 to 95.
pub fn mystery_mu(code: u32) -> f64 {
    f64::from(5 + Pcg32::seed_from_u64(u64::from(code) | 2 << 32).next_u32() % 91) / 100.0
}
