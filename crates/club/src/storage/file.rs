//! Opening, migrating and copying the database.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::Sql;
use crate::error::{Error, Result};

/// The database's name in the data folder.
pub const DATABASE_FILE: &str = "siembra.db";
const LOCK_FILE: &str = "siembra.lock";
/// "SIEM", which the first migration writes into the file's header.
const APPLICATION_ID: i64 = 0x5349_454d;

/// A released migration never changes. A new one comes with a sample in `tests/data`.
const MIGRATIONS: &[M] = &[M::up(include_str!("../../migrations/1.sql"))];

/// Creates a file that only its owner can read, since it will hold password hashes.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

fn at(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::Storage(format!("{}: {error}", path.display()))
}

/// Keeps other servers out of the folder while the file is held: two would each keep their own time.
pub(crate) fn lock(folder: &Path) -> Result<File> {
    fs::create_dir_all(folder).map_err(at(folder))?;
    let file = File::create(folder.join(LOCK_FILE)).map_err(at(folder))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Error::InUse(folder.to_owned())),
        Err(TryLockError::Error(error)) => Err(at(folder)(error)),
    }
}

fn connect(path: &Path, access: OpenFlags) -> Result<Connection> {
    let db = Connection::open_with_flags(path, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    db.busy_timeout(Duration::from_secs(5))?;
    db.set_prepared_statement_cache_capacity(64);
    // Otherwise SQLite plans a query anew for each value that is bound, which costs more than all the rest of a move.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    Ok(db)
}

/// Opens the database so that it cannot be changed, and refuses one that is not ours or is newer than we are.
pub(crate) fn open_reader(folder: &Path) -> Result<Connection> {
    let path = folder.join(DATABASE_FILE);
    if !path.exists() {
        return Err(Error::Missing(path));
    }
    let db = connect(&path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let found = match db.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0)) {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::NotADatabase) => {
            return Err(Error::Foreign(path));
        }
        version => version? as usize,
    };
    let is_empty = db.number("SELECT count(*) FROM sqlite_schema", [])? == 0;
    if !is_empty && db.number("PRAGMA application_id", [])? != APPLICATION_ID {
        return Err(Error::Foreign(path));
    }
    if found > MIGRATIONS.len() {
        return Err(Error::Newer { path, found, known: MIGRATIONS.len() });
    }
    Ok(db)
}

/// Opens a database for writing, and brings it up to date.
pub(crate) fn open_existing(folder: &Path) -> Result<Connection> {
    drop(open_reader(folder)?);
    let mut db = connect(&folder.join(DATABASE_FILE), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    // With `synchronous = FULL` a commit returns only after the log is flushed to the disk.
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
         PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16000;
         PRAGMA journal_size_limit = 16000000;",
    )?;
    Migrations::from_slice(MIGRATIONS)
        .to_latest(&mut db)
        .map_err(|error| Error::Storage(error.to_string()))?;
    Ok(db)
}

/// [`open_existing`], after making the file if there is none.
pub(crate) fn open_writer(folder: &Path) -> Result<Connection> {
    let path = folder.join(DATABASE_FILE);
    if !path.exists() {
        create_private(&path).map_err(at(&path))?;
    }
    open_existing(folder)
}

/// Copies the database as it is at one moment, without stopping a server that is using it. Returns the copy's size.
pub fn backup(folder: &Path, target: &Path) -> Result<u64> {
    let db = open_reader(folder)?;
    if target.exists() {
        return Err(Error::Exists(target.to_owned()));
    }
    // A copy that was cut short must never bear the name of a backup.
    let partial = std::path::absolute(target)
        .map_err(at(target))?
        .with_added_extension(format!("{}.partial", std::process::id()));
    let file = create_private(&partial).map_err(at(target))?;
    let copy = || {
        db.run("VACUUM INTO CAST(? AS TEXT)", [partial.as_os_str().as_encoded_bytes()])?;
        file.sync_all()?;
        fs::rename(&partial, target)?;
        Ok(file.metadata()?.len())
    };
    copy().inspect_err(|_| drop(fs::remove_file(&partial)))
}
