import assert from "node:assert/strict";
import { decodeFile } from "../../shared/files/decode.ts";

Deno.test("reads a file by its byte order mark or declaration, and will not guess otherwise", () => {
  assert.equal(decodeFile(Buffer.from("\ufeffCafé", "utf16le")), "Café");
  assert.equal(decodeFile(Buffer.from("\ufeffCafé")), "Café");
  assert.match(decodeFile(Buffer.from('<?xml version="1.0" encoding="ISO-8859-1"?>Café', "latin1")), /Café$/);
  assert.throws(() => decodeFile(Buffer.from("Café", "latin1")), /not valid UTF-8/);
});

Deno.test("a charset that a record only quotes is not obeyed", () => {
  const record = '{"title":"Café","summary":"<meta charset=windows-1251>"}';
  assert.equal(decodeFile(Buffer.from(record)), record);
});
