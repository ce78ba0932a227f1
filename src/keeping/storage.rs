//! What the shell needs only for a long link or a kept study, so that it stays out of the coin's first view.

use crate::store;
use kit::App;
use kit::link::{self, Address};
use std::pin::Pin;

type Pending<T> = Pin<Box<dyn Future<Output = T>>>;

pub struct Storage {
    /// The link that an address holds or names.
    pub link_of: fn(Address) -> Pending<Option<String>>,
    pub keep: fn(&App, Option<&str>),
    /// Supplies an awaited table and keeps what is on screen, on arriving from elsewhere.
    pub arrive: fn(Option<String>) -> Pending<()>,
    pub look: fn() -> Pending<()>,
}

pub const STORAGE: &Storage = &Storage {
    link_of: |address| Box::pin(link_of(address)),
    keep: super::keep,
    arrive: |too_large| Box::pin(arrive(too_large)),
    look: || Box::pin(super::look()),
};

async fn link_of(address: Address) -> Option<String> {
    match address {
        Address::Whole(fragment) => Some(link::unpack(&fragment)),
        Address::TooLarge { id, .. } => super::link(&id).await,
    }
}

async fn arrive(too_large: Option<String>) {
    super::supply_table().await;
    super::look_and_keep(&store::app(), too_large.as_deref());
}
