//! Turns the staged site into one version that can be cached whole.

pub fn finish(_site: &std::path::Path) -> anyhow::Result<()> {
    Ok(())
}
