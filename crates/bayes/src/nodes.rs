//! A set of variables, as one machine word.

use serde::{Deserialize, Serialize};
use std::ops::{BitAnd, BitOr, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NodeSet(pub u64);

impl NodeSet {
    pub const EMPTY: Self = Self(0);

    /// The variables `0..count`.
    pub fn all(count: usize) -> Self {
        Self(1u64.checked_shl(count as u32).unwrap_or(0).wrapping_sub(1))
    }

    pub fn contains(self, node: usize) -> bool {
        self.0 >> node & 1 == 1
    }

    #[must_use]
    pub fn with(self, node: usize) -> Self {
        Self(self.0 | 1 << node)
    }

    #[must_use]
    pub fn without(self, node: usize) -> Self {
        Self(self.0 & !(1 << node))
    }

    #[must_use]
    pub fn toggled(self, node: usize) -> Self {
        Self(self.0 ^ 1 << node)
    }

    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Every subset, each after all of its own subsets.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::EMPTY), move |&subset| {
            (subset != self).then(|| Self(subset.0.wrapping_sub(self.0) & self.0))
        })
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Members in ascending order.
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let node = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(node)
        })
    }
}

impl FromIterator<usize> for NodeSet {
    fn from_iter<I: IntoIterator<Item = usize>>(nodes: I) -> Self {
        nodes.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitOr for NodeSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for NodeSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for NodeSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
