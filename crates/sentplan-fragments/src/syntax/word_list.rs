/// Lower-case words separated by spaces, matched without regard to case or apostrophe style.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WordList(pub(crate) &'static str);

impl WordList {
    pub(crate) fn contains(self, word: &str) -> bool {
        let fold = |c: char| if c == '’' { '\'' } else { c.to_ascii_lowercase() };
        self.0.split(' ').any(|entry| entry.chars().map(fold).eq(word.chars().map(fold)))
    }
}
