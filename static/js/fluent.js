// Fluent, from the one place that knows where it is served. Its types are in fluent.d.ts.

export { FluentBundle } from "../vendor/fluent-bundle/esm/bundle.js";
export { FluentResource } from "../vendor/fluent-bundle/esm/resource.js";
