"""A script's view of a server: HTTP and the socket, through the public interface alone."""

import json
import uuid

import httpx
from websockets.sync.client import connect

TLS = httpx.create_ssl_context(trust_env=False)
"""Unless it is given one, each client reads all the root certificates, which takes longer than most tests do."""


def command(command_type, **fields):
    return {"id": str(uuid.uuid4()), "type": command_type, **fields}


class Client(httpx.Client):
    """Signed in by an API token or, after `sign_in`, by cookie."""

    def __init__(self, server, token=None, username=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        tls = getattr(server, "tls", TLS)
        super().__init__(base_url=f"{server.url}/api/v1", headers=headers, timeout=120, trust_env=False, verify=tls)
        self.server, self.token, self.username = server, token, username

    def json(self, method, path, body=None, **params):
        response = self.request(method, path, json=body, params=params)
        assert response.is_success, f"{response.status_code} {response.text}"
        return response.json() if response.content else None

    def as_browser(self, method="GET", path="/session", body=None, **headers):
        """A request that passes the CSRF check. Signing in changes the token that it needs."""
        if "diorama_csrf" not in self.cookies:
            self.get("/session")
        headers["X-CSRFToken"] = self.cookies["diorama_csrf"]
        response = self.request(method, path, json=body, headers=headers)
        self.headers["X-CSRFToken"] = self.cookies["diorama_csrf"]
        return response

    def sign_in(self, username, password):
        self.username = username
        return self.as_browser("POST", "/session", {"username": username, "password": password})

    def new_project(self, name="Castle"):
        return ProjectClient(self, self.json("POST", "/projects", {"name": name})["id"])


class ProjectClient:
    def __init__(self, client, project_id):
        self.client, self.id, self.path = client, project_id, f"/projects/{project_id}"

    @property
    def seq(self):
        return self.client.json("GET", self.path)["seq"]

    def share(self, other, role="editor"):
        """Make somebody a member, and give their view of the project."""
        self.client.json("PUT", f"{self.path}/members/{other.username}", {"role": role})
        return ProjectClient(other, self.id)

    def post(self, body):
        return self.client.post(f"{self.path}/commands", json=body)

    def run(self, command_type, **fields):
        return self.client.json("POST", f"{self.path}/commands", command(command_type, **fields))

    def create(self, kind, name, **props):
        return self.run("create_asset", kind=kind, name=name, props=props)["created"][0]

    def place(self, into, asset=None, parent=None, **props):
        return self.run("place", into=into, asset=asset, parent=parent, props=props)["created"][0]

    def upload(self, content, name="image.png"):
        return self.client.post(f"{self.path}/files", files={"file": (name, content)})

    def sprite(self, content, name="Crate", **props):
        texture = self.create("texture", name, file=self.upload(content).json()["id"])
        return self.create("sprite", name, texture=texture, **props)

    def events(self, **params):
        return self.client.json("GET", f"{self.path}/events", **params)["events"]

    def scene(self, scene, **params):
        return self.client.json("GET", f"{self.path}/scenes/{scene}", **params)

    def objects(self, scene, **params):
        return {item["id"]: item for item in self.scene(scene, **params)["objects"]}

    def preview(self, scene, headers=None, **params):
        return self.client.get(f"{self.path}/scenes/{scene}/preview.png", params=params, headers=headers)

    def send_levels(self, files):
        """Start an import. `files` has the content of each by its relative path."""
        parts = [("file", (path.rpartition("/")[2], content)) for path, content in files.items()]
        return self.client.post(f"{self.path}/imports", files=parts, data={"path": list(files)})

    def import_levels(self, files):
        """The job, once it has ended."""
        return self.ended(self.send_levels(files))

    def export(self, scene, file_format, **options):
        """The job, once it has ended."""
        asked = {"scene": scene, "format": file_format, **options}
        return self.ended(self.client.post(f"{self.path}/exports", json=asked))

    def ended(self, started):
        assert started.status_code == 202, started.text
        job = self.client.json("GET", f"{self.path}/jobs/{started.json()['id']}", wait=60)
        assert job["status"] in ("done", "failed"), job
        return job

    def download(self, job):
        return self.client.get(f"{self.path}/jobs/{job['id']}/file")

    def cells(self, layer, **params):
        return self.client.json("GET", f"{self.path}/layers/{layer}/cells", **params)["cells"]

    def socket(self, after=None, server=None, **options):
        return Socket(self.connect("", after, server, **options))

    def connect(self, path, after=None, server=None, **options):
        client = self.client
        url = f"{(server or client.server).url.replace('http', 'ws')}/ws/v1/projects/{self.id}{path}"
        if client.token:
            headers = {"Authorization": f"Bearer {client.token}"}
        else:
            headers = {"Cookie": "; ".join(f"{name}={value}" for name, value in client.cookies.items())}
            options.setdefault("origin", client.server.url)
        if url.startswith("wss:"):
            options["ssl"] = client.server.tls
        query = client.params if after is None else client.params.set("after", after)
        return connect(f"{url}?{query}", additional_headers=headers, proxy=None, **options)


class Socket:
    """A context manager."""

    def __init__(self, connecting):
        self._connecting = connecting
        self.events = []
        """All that have been read so far."""
        self.frames = []

    def __enter__(self):
        self.connection = self._connecting.__enter__()
        self.hello = self.next("hello")
        return self

    def __exit__(self, *details):
        self._connecting.__exit__(*details)

    def send(self, frame):
        self.connection.send(frame if isinstance(frame, str | bytes) else json.dumps(frame))

    def submit(self, body):
        self.send({"type": "command", "command": body})
        return body["id"]

    def next(self, frame_type, where=lambda frame: True):
        """Read on until a frame of this type. Heartbeats keep coming, so their number bounds the wait."""
        heartbeats = 0
        while heartbeats < 40:
            frame = json.loads(self.connection.recv(timeout=40))
            self.frames.append(frame)
            self.events += frame.get("events", [])
            if frame["type"] == frame_type and where(frame):
                return frame
            heartbeats += frame["type"] == "heartbeat"
        raise AssertionError(f"No such {frame_type} frame came")

    def events_until(self, seq):
        while not self.events or self.events[-1]["seq"] < seq:
            self.next("events")
        return self.events
