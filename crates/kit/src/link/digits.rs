//! State positions as text, for links and workspace files.

const DIGITS: &[u8; 62] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BASE: u8 = DIGITS.len() as u8;

/// One digit, or two for a variable with more states than there are digits.
pub fn push(text: &mut String, state: u8, arity: usize) {
    if arity > DIGITS.len() {
        text.push(DIGITS[usize::from(state / BASE)].into());
    }
    text.push(DIGITS[usize::from(state % BASE)].into());
}

/// `None` if the digits run out, or name no state.
pub fn take(digits: &mut impl Iterator<Item = u8>, arity: usize) -> Option<u8> {
    let mut next = || digits.next().and_then(|digit| DIGITS.iter().position(|&known| known == digit));
    let high = if arity > DIGITS.len() { next()? } else { 0 };
    let state = high * DIGITS.len() + next()?;
    u8::try_from(state).ok().filter(|_| state < arity)
}
