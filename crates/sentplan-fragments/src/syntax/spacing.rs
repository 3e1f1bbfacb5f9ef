//! Decides where spaces go.

use super::Node;
use crate::{Sentence, Upos};

/// Takes spacing from multiword tokens, or from English custom if the sentence records none.
pub(super) fn complete(nodes: &mut [Node<'_>], sentence: &Sentence) {
    let text = &sentence.table.text;
    for row in &sentence.extras {
        let Some(covers) = &row.covers else { continue };
        let parts = &mut nodes[covers.clone()];
        // "don't" is "do" and "n't" run together, but French "du" is not "de" and "le".
        let joined: String = parts.iter().map(|part| &*part.form).collect();
        let run_together = joined == row.columns.form.of(text);
        for part in parts.iter_mut() {
            part.space_after = !run_together;
        }
        let spaced = crate::token::attribute(row.columns.misc.of(text), "SpaceAfter") != Some("No");
        nodes[*covers.end()].space_after = spaced;
    }
    if sentence.comment("text").is_none() && nodes.iter().all(|node| node.space_after) {
        space_by_custom(nodes, |_, _| true);
    }
}

/// Settles the spacing between words that were not neighbours in the source.
pub(crate) fn respace(nodes: &mut [Node<'_>]) {
    space_by_custom(nodes, |left, right| {
        left.source.is_none() || left.source.map(|index| index + 1) != right.source
    });
}

fn space_by_custom(nodes: &mut [Node<'_>], applies: impl Fn(&Node<'_>, &Node<'_>) -> bool) {
    let mut in_quote = false;
    for right in 1..nodes.len() {
        let (left_node, right_node) = (&nodes[right - 1], &nodes[right]);
        in_quote ^= left_node.is("\"");
        if applies(left_node, right_node) {
            let opens = left_node.xpos == "``"
                || left_node.is("( [ { “ ‘ `` $ £ €")
                || in_quote && left_node.is("\"");
            let closes = right_node.xpos != "``"
                && right_node.is(", . ; : ! ? ) ] } ” '' % ' n't 's 're 've 'll 'd 'm")
                || in_quote && right_node.is("\"");
            let hyphen = [left_node, right_node].iter().any(|n| n.xpos == "HYPH" && n.is("-"));
            let possessive = right_node.upos == Upos::Part && right_node.xpos == "POS";
            let tight_dash = right_node.is("— – --") && !right_node.space_after;
            nodes[right - 1].space_after = !(opens || closes || hyphen || possessive || tight_dash);
        }
    }
}
