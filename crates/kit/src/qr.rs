//! What the Share dialog computes.

use crate::job::{Context, Job};
use qrcodegen::{QrCode, QrCodeEcc};
use serde::{Deserialize, Serialize};

/// The white border that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;
/// Past this width, a code on a screen is too fine for a phone at the back of a room.
const FINEST_FOR_A_ROOM: i32 = 65;

#[derive(Serialize, Deserialize)]
pub struct MakeQr(pub String);

#[derive(Serialize, Deserialize)]
pub struct Qr {
    /// The width in modules, border included.
    pub size: i32,
    /// The dark modules, as an SVG path to fill.
    pub path: String,
}

impl Qr {
    pub fn is_fine(&self) -> bool {
        self.size > FINEST_FOR_A_ROOM + 2 * QUIET_ZONE
    }
}

impl Job for MakeQr {
    const NAME: &'static str = "qr";
    type Progress = ();
    /// `None` if no QR code holds the text.
    type Output = Option<Qr>;

    fn run(self, _: &mut Context<()>) -> Option<Qr> {
        // A screen is never smudged, so the least correction gives the largest modules.
        let code = QrCode::encode_text(&self.0, QrCodeEcc::Low).ok()?;
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark = modules.filter(|&(x, y)| code.get_module(x, y));
        let path = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE)).collect();
        Some(Qr { size: code.size() + 2 * QUIET_ZONE, path })
    }
}
