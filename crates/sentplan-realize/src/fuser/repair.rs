//! Mends the readings of short sentences that the parser is known to get wrong.

use sentplan_english::{VerbForm, verb};
use sentplan_syntax::{Edit, Inflection, Relation, Tree, Upos};

/// In "Let the dough rest", there is no such thing as a dough rest: "let" needs a verb.
pub(super) fn with_verb_after_let<'a>(tree: &Tree<'a>) -> Option<Tree<'a>> {
    let root = tree.root();
    let verb = tree.find(root, Relation::Object)?;
    let noun = tree.all(verb, Relation::Compound).find(|&noun| noun + 1 == verb)?;
    let is_misread = tree[root].is("let")
        && tree[verb].confidence.is_some()
        && !tree.has(root, Relation::OpenComplement)
        && verb::can_be(tree[verb].key(), VerbForm::Base);
    let mut edit = is_misread.then(|| Edit::of(tree))?;
    for word in tree.dependents(verb).filter(|&word| word < noun) {
        edit[word].head = Some(noun);
    }
    edit[noun].attach(root, Relation::Object);
    edit[verb].attach(root, Relation::OpenComplement);
    (edit[verb].upos, edit[verb].inflection) = (Upos::Verb, Inflection::Base);
    Some(edit.finish())
}
