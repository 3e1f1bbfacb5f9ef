//! How the programs write files.

use std::{fs, io};

use sentplan_examples::OutputFile;

#[test]
fn a_failed_write_leaves_the_old_file_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("blocks");
    fs::write(&path, "old").unwrap();
    let failed = OutputFile::new(&path).unwrap().write(|file| {
        file.write_all(&[b'x'; 100_000])?;
        Err(io::ErrorKind::StorageFull.into())
    });
    assert!(failed.is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_bad_path_is_refused_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    for path in [folder.path().into(), folder.path().join("missing/model.json")] {
        assert!(OutputFile::new(&path).unwrap_err().to_string().starts_with("cannot write"));
    }
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_is_written_through() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("latest");
    std::os::unix::fs::symlink("page.html", &link).unwrap();
    OutputFile::new(&link).unwrap().write(|file| file.write_all(b"new")).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(folder.path().join("page.html")).unwrap(), "new");
}
