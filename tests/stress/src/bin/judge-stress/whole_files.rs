//! Writes a file whole or not at all, even on a full disk.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::error::Error;

/// A broken link exists too.
pub(crate) fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Whether it is a file with something to lose.
pub(crate) fn is_filled(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}

/// It fails if the file exists.
pub(crate) fn write_new(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let mut file = File::create_new(path).map_err(Error::at("cannot write", path))?;
    let written = file.write_all(bytes).inspect_err(|_| drop(fs::remove_file(path)));
    written.map_err(Error::at("cannot write", path))
}

/// It follows a link. If it fails, whatever was at `path` is as it was.
pub(crate) fn write_over(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    if !exists(path) {
        return write_new(path, bytes);
    }
    let written = if is_filled(path) { replace(path, bytes) } else { write_in_place(path, bytes) };
    written.map_err(Error::at("cannot write", path))
}

/// Whether [`write_over`] has the rights that it needs. It changes nothing.
pub(crate) fn require_writable(path: &Path) -> Result<(), Error> {
    if !exists(path) {
        write_new(path, &[])?;
        return fs::remove_file(path).map_err(Error::at("cannot remove", path));
    }
    // Opening a named pipe would wait for its reader.
    if path.is_file() || path.is_dir() {
        File::options().append(true).open(path).map_err(Error::at("cannot write", path))?;
    }
    if is_filled(path) {
        let draft = path.canonicalize().and_then(|target| draft_beside(&target));
        draft.map_err(Error::at("cannot write beside", path))?;
    }
    Ok(())
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = path.canonicalize()?;
    let mut draft = draft_beside(&target)?;
    draft.as_file_mut().write_all(bytes)?;
    // Some file systems tell of a full disk no sooner.
    draft.as_file().sync_all()?;
    // Others have no permissions to set.
    let _ = draft.as_file().set_permissions(target.metadata()?.permissions());
    draft.persist(target)?;
    Ok(())
}

/// For a device, such as `/dev/null`, or an empty file.
fn write_in_place(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes).inspect_err(|_| drop(file.set_len(0)))
}

fn draft_beside(target: &Path) -> io::Result<NamedTempFile> {
    NamedTempFile::new_in(target.parent().expect("a file is in a folder"))
}
