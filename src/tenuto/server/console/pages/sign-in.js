import { post, session } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { actionForm, field, problemNote } from "../parts/widgets.js";

export async function signIn(secret) {
  session.caller = await post("session", { secret });
}

export function signInPage(onward, problem) {
  const token = h("input", {
    type: "password",
    required: true,
    autofocus: true,
    autocomplete: "current-password",
  });
  return h(
    "section.card.sign-in.stack",
    h("img", { src: "console/icon.svg", alt: "" }),
    h("h1", "Sign in"),
    problem && problemNote(problem),
    actionForm(() => signIn(token.value).then(onward), field("Token", token), h("button.primary", "Sign in")),
    h("p.muted", "To make a token, run this in the server's project:"),
    h("pre", "tenuto token create NAME --role operator"),
  );
}
