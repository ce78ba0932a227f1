//! Lessons, challenges and exercises without a browser. They stand above the labs, and use them.

pub mod challenges;
pub mod lessons;
pub mod practice;

use kit::App;
use kit::link::{Keyword, Reader};

pub trait HasCourse {
    fn lessons(&self) -> &lessons::State;
    fn challenges(&self) -> &challenges::State;
    fn practice(&self) -> &practice::State;
}

impl HasCourse for App {
    fn lessons(&self) -> &lessons::State {
        self.get()
    }

    fn challenges(&self) -> &challenges::State {
        self.get()
    }

    fn practice(&self) -> &practice::State {
        self.get()
    }
}

/// The labs and the course, all awake.
pub fn app() -> App {
    let labs = App::of::<models::coin::CoinLab>().with::<network::NetworkLab>();
    labs.with::<lessons::State>().with::<challenges::State>().with::<practice::State>()
}

/// The word after the page's own, as in `#/challenges/order`.
fn place<K: Keyword>(reader: &mut Reader) -> Option<K> {
    let found = reader.path().get(1).map(|word| K::from_keyword(word))?.filter(|_| reader.path().len() == 2);
    if found.is_none() {
        reader.reject_path();
    }
    found
}
