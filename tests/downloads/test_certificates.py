"""Downloads from a server on this computer that has signed its own certificate."""

import shutil
import ssl
import subprocess
import sys

import pytest

import explorer
from explorer.downloads import hub
from tests.mock_hub import serving_hub
from tests.publisher import serving

pytestmark = pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
NAMED = r"does not trust the certificate of .* \(.+\)\. Check the computer's date"


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    path = tmp_path_factory.mktemp("certificate") / "own.pem"
    flags = "-x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    path.with_suffix(".cnf").write_text("[req]\ndistinguished_name = name\n[name]\n")  # Windows has no usual one
    files = "-config own.cnf -out own.pem -keyout own.key"
    subprocess.run(["openssl", "req", *flags.split(), *files.split()], cwd=path.parent, check=True, capture_output=True)
    return path


@pytest.fixture
def server(certificate, monkeypatch):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, certificate.with_suffix(".key"))
    with serving(context) as server:
        server.content = b"vectors"
        monkeypatch.setenv("no_proxy", "*")
        monkeypatch.setenv("LEXISCOPE_MIRROR", server.address)
        yield server


def test_the_catalogue_names_a_certificate_that_is_not_trusted(server):
    with pytest.raises(explorer.UserError, match=NAMED):
        explorer.download("glove-6b")
    assert server.requests == []


def test_the_hub_names_a_certificate_that_is_not_trusted(server, monkeypatch, tmp_path):
    with serving_hub(monkeypatch, tmp_path):
        monkeypatch.setattr("huggingface_hub.constants.ENDPOINT", server.address)
        with pytest.raises(hub.Unreachable, match=NAMED):
            hub.plan("us/tiny")
    assert server.requests == []


@pytest.mark.skipif(sys.platform != "linux", reason="only here is the system's store a file that a test can replace")
def test_a_python_with_no_certificates_uses_the_systems(server, certificate, monkeypatch, tmp_path):
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "absent"))
    monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", [str(certificate)])
    assert explorer.download("glove-6b").read_bytes() == b"vectors"
