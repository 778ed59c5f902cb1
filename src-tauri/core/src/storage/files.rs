use std::io;

/// The folder of saved data, as a host lends it to a [`Device`](super::Device).
///
/// A name can be a path inside it, with `/` after each folder. A write makes the folders that it needs.
pub trait Files {
    /// Makes this process the folder's only writer. `false` if another process is. It is asked
    /// again after the folder has changed.
    fn claim(&mut self) -> io::Result<bool>;
    /// The names of the files and folders in `folder`, which is empty or ends in `/`. None if it does not exist.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Writes a JSON object, with `version` and `seq` kept first, and returns once it would survive a
    /// power cut. It need not be atomic: a failure may leave anything in that one file.
    fn write(&mut self, name: &str, json: String) -> io::Result<()>;
    /// Keeps what `name` holds under the name `aside`, so that `name` can be written over.
    fn keep_aside(&mut self, name: &str, aside: &str) -> io::Result<()>;
    /// A file, or an empty folder.
    fn remove(&mut self, name: &str) -> io::Result<()>;
    /// A number that changes whenever the file does; `None` if there is no such file. Storage asks
    /// before every write.
    fn stamp(&self, name: &str) -> Option<u64>;

    /// For a host whose changes return at once and reach the disk later, in order and whole: whether
    /// all have, or why they cannot just now. It keeps trying, and ticks whenever this changes.
    fn have_landed(&self) -> io::Result<bool> {
        Ok(true)
    }
}
