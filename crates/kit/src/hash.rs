//! Short names for contents. Links and stored keys hold them, so the function never changes.

#[derive(Default)]
pub struct Hash(u64);

impl Hash {
    pub fn of(text: &str) -> String {
        let mut hash = Self::default();
        hash.bytes(text.as_bytes());
        hash.finish()
    }

    pub fn word(&mut self, word: u64) {
        let mixed = (self.0 ^ word).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        self.0 = mixed ^ (mixed >> 32);
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.word(bytes.len() as u64);
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|&word| self.word(u64::from_le_bytes(word)));
        rest.iter().for_each(|&byte| self.word(byte.into()));
    }

    /// Twelve hex digits.
    pub fn finish(self) -> String {
        format!("{:012x}", self.0 >> 16)
    }
}
