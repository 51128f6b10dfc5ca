//! The signature of a derivative: the one that nightly's `std::autodiff` generates.

use crate::function::{Function, Parameter};
use crate::request::{Activity, Activity::*, Mode, Request};
use crate::tokens::*;
use crate::types::{name_impl_traits, Pointer};
use proc_macro::{Ident, Span, TokenStream, TokenTree};

/// Attributes without which a copy of the body might not compile.
const INHERITED: [&str; 2] = ["allow", "target_feature"];

/// A parameter of the function, and what the derivative adds for it.
pub struct Input<'a> {
    pub parameter: &'a Parameter,
    pub activity: Activity,
    pub name: Ident,
    pub shadows: Vec<Ident>,
    ty: Vec<TokenTree>,
}

pub struct Derivative<'a> {
    pub request: &'a Request,
    pub function: &'a Function,
    pub inputs: Vec<Input<'a>>,
    /// `Const` if there is no result.
    pub output: Activity,
    pub seed: Ident,
    generics: Vec<TokenStream>,
}

impl<'a> Derivative<'a> {
    /// An activity that is missing or unknown counts as `Const`.
    pub fn new(request: &'a Request, function: &'a Function) -> Self {
        let activity = |index: usize| request.entries.get(index).and_then(|entry| entry.activity).unwrap_or(Const);
        let mut generics = function.generics.iter().map(ToTokens::tokens).collect();
        let mut names = Names::default();
        let mut inputs = Vec::new();
        for (index, parameter) in function.parameters.iter().enumerate() {
            let activity = activity(index);
            let stem = parameter.name().map_or(format!("arg{index}"), |name| name.to_string().replace("r#", "_"));
            let name = parameter.name().filter(|_| parameter.receiver.is_some()).cloned();
            let name = name.unwrap_or_else(|| names.fresh(stem.clone()));
            let (prefix, count) = match activity.plain() {
                Duplicated => ("d", request.width),
                Dual => ("b", request.width),
                Dualv => ("b", 1),
                _ => ("", 0),
            };
            let shadows = (0..count).map(|lane| names.fresh(format!("{prefix}{stem}_{lane}"))).collect();
            let ty =
                if activity == Const { parameter.ty.clone() } else { name_impl_traits(&parameter.ty, &mut generics) };
            inputs.push(Input { parameter, activity, name, shadows, ty });
        }
        let output = if function.result.is_some() { activity(inputs.len()) } else { Const };
        Self { request, function, inputs, output, seed: names.fresh("dret".into()), generics }
    }

    pub fn with_body(&self, body: TokenStream) -> TokenStream {
        let (function, Some(name)) = (self.function, &self.request.name) else { return TokenStream::new() };
        let inherited = function.attributes.iter().filter(|a| INHERITED.iter().any(|word| is_word(&a[0], word)));
        let inherited: TokenStream = inherited.map(|attribute| quote!("#[$0]", attribute)).collect();
        // Inlining could merge two marker calls into one whose function is chosen at run time.
        // Whatever there is to warn about in the copied tokens, the function itself is warned about.
        let attributes = quote!(
            "#[doc = $0] $1 #[inline(never)] #[allow(warnings, unused, clippy::all, clippy::pedantic)] $2",
            format!("The {:?} Mode derivative of `{}`.", self.request.mode, function.name),
            inherited,
            function.qualifier("extern").is_none().then(|| quote!("#[track_caller]")),
        );
        // rustc shows an item from its first token to its last. Both are put at the name.
        let at_name = Span::mixed_site().located_at(name.span());
        let opening = quote!("$0 $1 fn", function.visibility, self.qualifiers()).into_iter().map(|mut token| {
            token.set_span(at_name);
            token
        });
        quote!(
            "$0 $1 $2<$3>($4) -> $5 where $6 $7",
            attributes,
            opening.collect::<TokenStream>(),
            name,
            list(&self.generics),
            self.parameters(),
            self.result(),
            self.predicates(),
            fill("{ $0 }", &[body], at_name),
        )
    }

    /// Puts the parts of the result together: as values, or with `repeat` as types.
    pub fn assemble(
        &self,
        value: &TokenStream,
        tangents: Vec<TokenStream>,
        gradients: Vec<Vec<TokenStream>>,
        repeat: fn(Vec<TokenStream>) -> TokenStream,
    ) -> TokenStream {
        let lanes = |lanes: Vec<TokenStream>| if self.request.width == 1 { tuple(lanes) } else { repeat(lanes) };
        let value = self.returns_value().then(|| value.clone()).into_iter();
        if self.request.mode == Mode::Forward && self.output != Const {
            lanes(value.chain(tangents).collect())
        } else {
            tuple(value.chain(gradients.into_iter().map(lanes)).collect())
        }
    }

    pub fn returns_value(&self) -> bool {
        self.function.result.is_some() && !self.output.is_only()
    }

    fn result(&self) -> TokenStream {
        let (value, width) = (self.function.result.tokens(), self.request.width);
        let active = self.inputs.iter().filter(|input| input.activity == Active);
        let gradients = active.map(|input| vec![input.ty.tokens(); width]).collect();
        self.assemble(&value, vec![value.clone(); width], gradients, |all| quote!("[$0; $1]", all[0], all.len()))
    }

    fn qualifiers(&self) -> TokenStream {
        let clobbers = self.inputs.iter().any(|input| matches!(input.activity, DuplicatedOnly | DualOnly));
        let unsafety = self.function.qualifier("unsafe").map(ToTokens::tokens).or(clobbers.then(|| quote!("unsafe")));
        let abi = self.function.qualifiers.iter().skip_while(|token| !is_word(token, "extern"));
        quote!("$0 $1", unsafety, abi.collect::<Vec<_>>())
    }

    fn parameters(&self) -> TokenStream {
        let mut parameters = Vec::new();
        for Input { parameter, activity, name, shadows, ty } in &self.inputs {
            parameters.push(parameter.receiver.as_ref().map_or_else(|| quote!("$0: $1", name, ty), ToTokens::tokens));
            let written = Pointer::parse(ty).filter(|_| activity.plain() == Duplicated);
            let shadow_type = written.map_or_else(|| ty.tokens(), |pointer| pointer.made_mutable());
            parameters.extend(shadows.iter().map(|shadow| quote!("$0: $1", shadow, shadow_type)));
        }
        if self.output.plain() == Active {
            parameters.push(quote!("$0: $1", self.seed, self.function.result));
        }
        list(parameters)
    }

    fn predicates(&self) -> TokenStream {
        // A provided method that takes a second `Self`, or one by value, must not cost its trait `dyn`.
        let needs_size = |input: &Input| {
            input.parameter.receiver.is_some() && (input.activity != Const || Pointer::parse(&input.ty).is_none())
        };
        let sized = self.function.body.is_none() && self.inputs.iter().any(needs_size);
        quote!("$0 $1", list(&self.function.predicates), sized.then(|| quote!("Self: ::core::marker::Sized")))
    }
}

/// One item alone, or a tuple of any other number.
fn tuple(mut items: Vec<TokenStream>) -> TokenStream {
    if items.len() == 1 {
        items.remove(0)
    } else {
        quote!("($0)", list(items))
    }
}

#[derive(Default)]
struct Names(Vec<String>);

impl Names {
    fn fresh(&mut self, mut name: String) -> Ident {
        while self.0.contains(&name) {
            name.push('_');
        }
        self.0.push(name.clone());
        local(&name)
    }
}
