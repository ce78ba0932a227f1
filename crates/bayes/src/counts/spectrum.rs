//! The counts in a set's joint table, without the cells that they belong to.
//!
//! With one α for all cells, a family's score depends on nothing but the spectrum of the family and
//! that of its parents. A spectrum is short, and the same however the rows and states are ordered.

use std::rc::Rc;

/// `times` cells hold `count` cases each.
#[derive(Clone, Copy)]
pub struct Run {
    pub count: u32,
    pub times: u32,
}

impl Run {
    /// From this count on, every cell has a run of its own.
    pub const LARGE: u32 = 4096;
}

/// Largest count first. Empty cells are left out.
pub type Spectrum = Rc<[Run]>;

pub struct SpectrumBuilder {
    /// By count.
    times: Box<[u32; Run::LARGE as usize]>,
    /// One bit for each entry of `times` in use.
    used: [u64; Run::LARGE as usize / 64],
    large: Vec<u32>,
    runs: Vec<Run>,
}

impl Default for SpectrumBuilder {
    fn default() -> Self {
        Self { times: Box::new([0; _]), used: [0; _], large: Vec::new(), runs: Vec::new() }
    }
}

impl SpectrumBuilder {
    /// Adds a cell.
    #[inline]
    pub fn add(&mut self, count: u32) {
        if count < Run::LARGE {
            self.times[count as usize] += 1;
            self.used[count as usize / 64] |= 1 << (count % 64);
        } else {
            self.large.push(count);
        }
    }

    /// Adds cells that hold one case each.
    pub fn add_lone_cases(&mut self, cases: u32) {
        self.times[1] += cases;
        self.used[0] |= u64::from(cases > 0) << 1;
    }

    /// The spectrum of all that was added, which leaves the builder empty.
    pub fn take(&mut self) -> Spectrum {
        self.large.sort_unstable();
        self.runs.clear();
        self.runs.extend(self.large.drain(..).rev().map(|count| Run { count, times: 1 }));
        for (block, used) in self.used.iter_mut().enumerate().rev() {
            while let Some(bit) = used.checked_ilog2() {
                *used ^= 1 << bit;
                let count = block as u32 * 64 + bit;
                let times = std::mem::take(&mut self.times[count as usize]);
                if count > 0 {
                    self.runs.push(Run { count, times });
                }
            }
        }
        self.runs[..].into()
    }
}
