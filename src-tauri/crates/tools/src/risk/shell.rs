//! Reads a shell command for what it would visibly do.
//!
//! This decides when the boss is asked and what the boss is told. It guarantees nothing: the sandbox does.

use tree_sitter::{Node, Parser};

use super::{Danger, Dangers, names_a_secret, programs};

/// How deep commands may sit inside commands, as in `sh -c "sudo env rm x"`.
const DEEPEST: u32 = 8;
/// Of all that is looked at. A command inside others is looked at again for each of them.
const MOST_BYTES: usize = 2 << 20;

#[derive(Default)]
pub struct Reading {
    pub dangers: Dangers,
    /// Words that may be the names of files that it opens.
    pub named: Vec<String>,
    /// Those of them that it would write to or move.
    pub changed: Vec<String>,
    /// Those of them that it would run as shell scripts.
    pub scripts: Vec<String>,
    depth: u32,
    bytes: usize,
}

impl Reading {
    pub fn of(script: &str) -> Self {
        let mut reading = Self::default();
        reading.read(script);
        reading
    }

    pub fn read(&mut self, script: &str) {
        if !self.has_room_for(script.len()) {
            return;
        }
        let mut parser = Parser::new();
        let tree =
            parser.set_language(&tree_sitter_bash::LANGUAGE.into()).ok().and_then(|()| parser.parse(script, None));
        let mut nodes: Vec<Node> = tree.iter().map(|tree| tree.root_node()).collect();
        if nodes.first().is_none_or(Node::has_error) {
            self.dangers.insert(Danger::Unreadable);
        }
        while let Some(node) = nodes.pop() {
            match node.kind() {
                "command" | "file_redirect" if !self.has_room_for(node.byte_range().len()) => return,
                "command" => self.run(&[field(node, "name", script), field(node, "argument", script)].concat()),
                "file_redirect" => self.redirect(node, script),
                "variable_name" if is_read(node) && names_a_secret(&script[node.byte_range()]) => {
                    self.dangers.insert(Danger::Credentials);
                }
                _ => {}
            }
            nodes.extend(node.named_children(&mut node.walk()));
        }
    }

    fn has_room_for(&mut self, bytes: usize) -> bool {
        self.bytes += bytes;
        self.dangers.extend((self.bytes > MOST_BYTES).then_some(Danger::Unreadable));
        self.bytes <= MOST_BYTES
    }

    /// Judges one program with its arguments.
    pub(super) fn run(&mut self, words: &[String]) {
        self.depth += 1;
        match words.split_first() {
            Some(_) if self.depth > DEEPEST => self.dangers.extend([Danger::Unreadable]),
            Some((program, arguments)) => programs::judge(program, arguments, self),
            None => {}
        }
        self.depth -= 1;
    }

    fn redirect(&mut self, node: Node, script: &str) {
        let writes = node.children(&mut node.walk()).any(|part| part.kind().contains('>'));
        let file = field(node, "destination", script).into_iter().next();
        if writes {
            self.changed.extend(file.clone());
        }
        self.named.extend(file);
    }
}

fn is_read(variable: Node) -> bool {
    variable.parent().is_some_and(|parent| parent.kind().ends_with("expansion"))
}

/// The words in one field of a node, without their quotes.
fn field(node: Node, name: &str, script: &str) -> Vec<String> {
    let unquoted = |word: Node| {
        let written = &script[word.byte_range()];
        shlex::split(written).map_or_else(|| written.into(), |parts| parts.join(" "))
    };
    node.children_by_field_name(name, &mut node.walk()).map(unquoted).collect()
}
