"""deploy/nginx.conf in a real nginx, with only its names, ports and paths changed."""

import shutil
import socket
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.cluster.ports import LOOPBACK
from tests.support.cluster.process import Process

CONFIG = Path(__file__).parents[2] / "deploy" / "nginx.conf"
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx(Process):
    def __init__(self, folder, plain_port, port, servers, mistakes=()):
        """Writes the configuration, with `mistakes` as further replacements in its text."""
        folder.mkdir()
        self.folder, self.port = folder, port
        self.certificate = _certify(folder)
        upstream = "server 127.0.0.1:8000 max_fails=0;"
        text = CONFIG.read_text()
        for theirs, ours in {
            upstream: "".join(upstream.replace("8000", str(each.port)) for each in servers),
            "listen 80;": f"listen {LOOPBACK}:{plain_port};",
            "listen 443": f"listen {LOOPBACK}:{port}",
            "listen [::]": "# listen [::]",
            "/etc/letsencrypt/live/spies.example.org": str(folder),
            "/var/log/nginx": str(folder),
            "https://spies.example.org": f"https://localhost:{port}",
            "spies.example.org": "localhost",
            **dict(mistakes),
        }.items():
            assert theirs in text
            text = text.replace(theirs, ours)
        paths = [f"{kind}_temp_path {folder / kind};" for kind in _TEMPORARY]
        main = (
            f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ access_log off;"
        )
        (folder / "nginx.conf").write_text("\n".join([main, *paths, text, "}"]))
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        argv = [program, "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"]
        super().__init__(argv, folder / "nginx.log")

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self.port)) == 0

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()


def _certify(folder):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=localhost")
    certificate = (
        x509.CertificateBuilder(
            name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1)
        )
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    (folder / "privkey.pem").write_bytes(key.private_bytes(pem, form, serialization.NoEncryption()))
    (folder / "fullchain.pem").write_bytes(certificate.public_bytes(pem))
    return folder / "fullchain.pem"
