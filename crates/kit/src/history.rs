//! Undo and redo over snapshots.

use std::rc::Rc;

const DEPTH: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct History<T> {
    past: Vec<Rc<T>>,
    present: Rc<T>,
    future: Vec<Rc<T>>,
    gesture: Option<&'static str>,
}

impl<T: PartialEq> History<T> {
    pub fn new(present: T) -> Self {
        Self { past: Vec::new(), present: Rc::new(present), future: Vec::new(), gesture: None }
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    /// Makes `next` the present, as one undo step.
    pub fn commit(&mut self, next: T) {
        self.record(next, None);
    }

    /// Like `commit`, but a run of calls with one name, such as a slider's drag, is a single step.
    pub fn commit_gesture(&mut self, gesture: &'static str, next: T) {
        self.record(next, Some(gesture));
    }

    /// Whatever comes next is a step of its own.
    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    fn record(&mut self, next: T, gesture: Option<&'static str>) {
        if next == *self.present {
            return;
        }
        let previous = std::mem::replace(&mut self.present, Rc::new(next));
        if gesture.is_none() || gesture != self.gesture {
            self.past.push(previous);
            if self.past.len() > DEPTH {
                self.past.remove(0);
            }
        } else if self.past.last() == Some(&self.present) {
            // The gesture is back where it began, so its step would undo nothing.
            self.past.pop();
            return self.end_gesture();
        }
        self.gesture = gesture;
        self.future.clear();
    }

    /// Forgets the oldest steps until what is left weighs at most `budget`. The last step always stays.
    /// `weigh` gives what a snapshot holds that its successor does not share.
    pub fn trim(&mut self, budget: usize, weigh: impl Fn(&T, &T) -> usize) {
        let (mut weight, mut successor) = (0, &self.present);
        let too_heavy = self.past.iter().rposition(|snapshot| {
            weight += weigh(snapshot, successor);
            successor = snapshot;
            weight > budget
        });
        if let Some(last_dropped) = too_heavy {
            self.past.drain(..(last_dropped + 1).min(self.past.len() - 1));
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(previous) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.present, previous));
        }
        self.gesture = None;
    }

    pub fn redo(&mut self) {
        if let Some(next) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.present, next));
        }
        self.gesture = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gesture_is_one_step() {
        let mut history = History::new(0);
        history.commit(1);
        (2..=9).for_each(|value| history.commit_gesture("drag", value));
        history.undo();
        assert_eq!(*history.present(), 1);
        history.redo();
        assert_eq!(*history.present(), 9);
    }

    #[test]
    fn a_gesture_that_returns_to_its_start_is_no_step() {
        let mut history = History::new(0);
        [1, 2, 0].into_iter().for_each(|value| history.commit_gesture("drag", value));
        assert!(!history.can_undo());
        history.commit_gesture("drag", 3);
        history.undo();
        assert_eq!(*history.present(), 0);
    }

    #[test]
    fn trimming_keeps_the_newest_steps_and_always_the_last() {
        for (budget, oldest) in [(100, 1), (7, 3), (0, 4)] {
            let mut history = History::new(1);
            (2..=5).for_each(|value| history.commit(value));
            history.trim(budget, |snapshot, _| *snapshot);
            (0..5).for_each(|_| history.undo());
            assert_eq!(*history.present(), oldest);
        }
    }
}
