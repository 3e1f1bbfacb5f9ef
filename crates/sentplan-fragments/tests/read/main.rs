//! The readers and the writer.

mod conll;
mod keep_going;
mod limits;
mod parsers;
mod saved_files;

use sentplan_fragments::{ConllReader, ConllWriter, ReadError, Sentence};

const FULL: &str = "\
# newdoc id = first
# sent_id = 1
# text = Ann's # _
1-2\tAnn's\t_\t_\t_\t_\t_\t_\t_\t_
1\tAnn\tAnn\tPROPN\tNNP\tNumber=Sing\t0\troot\t0:root\t_
2\t's\t's\tPART\tPOS\t_\t1\tcase\t1:case\t_
2.1\tis\tbe\tAUX\t_\t_\t_\t_\t1:cop\t_
3\t#\t#\tSYM\t_\t_\t1\tdep\t_\tSpaceAfter=No
4\t_\t_\tSYM\t_\t_\t1\tdep\t_\t_

# newdoc
1\tNew Å 水\t_\t_\t_\t_\t0\troot\t_\t_

";

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Sentence>, ReadError> {
    ConllReader::new(bytes.as_ref()).collect()
}

fn rewritten(bytes: impl AsRef<[u8]>) -> String {
    let mut writer = ConllWriter::new(Vec::new());
    read(bytes).unwrap().iter().for_each(|sentence| writer.write_sentence(sentence).unwrap());
    String::from_utf8(writer.into_inner()).unwrap()
}

/// Rows given as `id:head`, with blank lines for `|`.
fn rows(short: &str) -> String {
    let row = |row: &str| match row.split_once(':') {
        Some((id, head)) => format!("{id}\tw\t_\t_\t_\t_\t{head}\tdep\t_\t_\n"),
        None if row == "|" => "\n".into(),
        None => format!("{row}\n"),
    };
    short.split(' ').map(row).collect()
}
