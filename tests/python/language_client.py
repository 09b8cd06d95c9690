"""An editor's side of the Language Server Protocol, for tests and the benchmark."""
import json
import pathlib
import queue
import re
import subprocess
import threading
import urllib.parse

ABLE = {"workspace": {"workspaceEdit": {"documentChanges": True, "resourceOperations": ["rename"]}},
        "textDocument": {"documentSymbol": {"hierarchicalDocumentSymbolSupport": True}}}
ASKS = {"workspace": {"workspaceEdit": ABLE["workspace"]["workspaceEdit"] | {"changeAnnotationSupport": {}}}}


class Refusal(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.code = error["code"]


def path_of(uri):
    return pathlib.Path(urllib.parse.unquote(urllib.parse.urlsplit(uri).path))


def edited(text, edits):
    """Positions count UTF-16."""
    lines = [line.encode("utf-16-le") for line in re.findall(r"[^\r\n]*(?:\r\n|\r|\n|\Z)", text)]
    for edit in sorted(edits, key=lambda each: tuple(each["range"]["start"].values()), reverse=True):
        start, end = edit["range"]["start"], edit["range"]["end"]
        line = lines[start["line"]]
        lines[start["line"]] = (line[:2 * start["character"]] + edit["newText"].encode("utf-16-le")
                                + line[2 * end["character"]:])
    return b"".join(lines).decode("utf-16-le")


def carry_out(edit):
    """A WorkspaceEdit, on disk."""
    changes = [{"textDocument": {"uri": uri}, "edits": edits} for uri, edits in edit.get("changes", {}).items()]
    for change in changes + edit.get("documentChanges", []):
        if change.get("kind") == "rename":
            path_of(change["oldUri"]).rename(path_of(change["newUri"]))
        else:
            path = path_of(change["textDocument"]["uri"])
            text = path.read_bytes().decode()
            bare = text.removeprefix("\ufeff")
            path.write_bytes((text[:len(text) - len(bare)] + edited(bare, change["edits"])).encode())


class Client:
    def __init__(self, command, environment=None):
        self.process = subprocess.Popen([*command, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        env=environment)
        self.diagnostics = {}
        self.logged = []
        self._versions = {}
        self._incoming = queue.Queue()
        self._count = 0
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        while header := self.process.stdout.readline():
            self.process.stdout.readline()
            self._incoming.put(json.loads(self.process.stdout.read(int(header.split(b":")[1]))))
        self._incoming.put(None)

    def close(self):
        self.process.stdin.close()
        status = self.process.wait(60)
        self._reader.join()
        self.process.stdout.close()
        return status

    def write(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def send(self, body):
        self.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def notify(self, method, params):
        self.send(json.dumps({"jsonrpc": "2.0", "method": method, "params": params}).encode())

    def receive(self):
        message = self._incoming.get(timeout=120)
        assert message is not None, "the server has ended"
        if message.get("method") == "textDocument/publishDiagnostics":
            self.diagnostics[message["params"]["uri"]] = message["params"]["diagnostics"]
        elif message.get("method") == "window/logMessage":
            self.logged.append(message["params"]["message"])
        return message

    def reply(self):
        while "method" in (message := self.receive()):
            pass
        if "error" in message:
            raise Refusal(message["error"])
        return message["result"]

    def request(self, method, params=None):
        self._count += 1
        self.send(json.dumps({"jsonrpc": "2.0", "id": self._count, "method": method, "params": params}).encode())
        return self.reply()

    def initialize(self, folder, capabilities=ABLE, **options):
        result = self.request("initialize", {"rootUri": folder.as_uri(), "capabilities": capabilities,
                                             "initializationOptions": options})
        self.notify("initialized", {})
        return result

    def settle(self):
        """Diagnostics are sent before the reply to a request."""
        self.request("emaki/games")

    def open(self, path, text=None):
        self._versions[path] = 1
        text = path.read_bytes().decode("utf-8-sig") if text is None else text
        self.notify("textDocument/didOpen",
                    {"textDocument": {"uri": path.as_uri(), "languageId": "renpy", "version": 1, "text": text}})

    def change(self, path, text, start=None, end=None):
        self._versions[path] += 1
        change = {"text": text} | ({"range": {"start": position(*start), "end": position(*end or start)}}
                                   if start else {})
        self.notify("textDocument/didChange", {"textDocument": {"uri": path.as_uri(), "version": self._versions[path]},
                                               "contentChanges": [change]})

    def ask(self, method, path, at=None, **more):
        place = {"position": position(*at)} if at else {}
        return self.request("textDocument/" + method, {"textDocument": {"uri": path.as_uri()}, **place, **more})


def position(line, character):
    return {"line": line, "character": character}
