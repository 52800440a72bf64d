"""Drawing a page of a PDF, or a PNG or JPEG, at the size at which it is shown."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from coinbag.core.errors import InputError
from coinbag.core.picture.scene import PictureScene

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_BYTES = 200_000_000
MOST_PIXELS = 50_000_000  # of a PNG or JPEG


class Page(NamedTuple):
    """One page of a file as it is now, so that a cache notices when the file is replaced."""

    path: Path
    number: int  # from 1
    version: tuple[int, int]  # the file's size, and when it was last changed

    @classmethod
    def of(cls, scene: PictureScene) -> Self:
        """The page that a step shows, or an InputError if its file is missing or too large."""
        path = scene.located()
        with _reading(path):
            status = path.stat()
        if status.st_size > MOST_BYTES:
            raise InputError(
                "{file} is too large: a file of slides holds up to {most} MB.",
                file=path.name,
                most=MOST_BYTES // 10**6,
            )
        return cls(path, scene.page, (status.st_size, status.st_mtime_ns))

    @property
    def is_pdf(self) -> bool:
        return self.path.suffix.lower() == ".pdf"

    def check(self) -> None:
        """Raise an InputError if the file does not open, or lacks this page. Nothing is drawn."""
        if self.number > (count := _page_count(self._replace(number=1))):
            raise InputError(
                "{file} has no page {page}: its last is page {count}.",
                file=self.path.name,
                page=self.number,
                count=count,
            )

    def drawn(self, width: int, height: int) -> "Image":
        """The page as an RGB image of about this many pixels, on white."""
        from PIL.Image import Resampling

        if not self.is_pdf:
            return _picture(self).resize((width, height), Resampling.LANCZOS, reducing_gap=3)
        with _pdf(self.path) as document:
            page = document[self.number - 1]
            scale = min(width / page.get_width(), height / page.get_height())
            image: Image = page.render(scale=scale).to_pil().convert("RGB")
            return image


@lru_cache(maxsize=64)
def size_of(page: Page) -> tuple[float, float]:
    """A page's width and height, or an InputError that says why it cannot be shown."""
    page.check()
    if not page.is_pdf:
        return _picture(page).size
    with _pdf(page.path) as document:
        width, height = document[page.number - 1].get_size()
        return width, height


def scenes_for(path: Path) -> list[PictureScene]:
    """A scene for each page of a file that the user has chosen."""
    path = path.resolve()
    first = PictureScene(file=path.name, folder=str(path.parent))
    return [first.replace(page=page + 1) for page in range(_page_count(Page.of(first)))]


@lru_cache(maxsize=64)
def _page_count(first: Page) -> int:
    """The number of pages in the file that has this first page."""
    if first.is_pdf:
        with _pdf(first.path) as document:
            return len(document)
    with _opened_picture(first.path):
        return 1


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError("Cannot read {path}: {cause}.", path=path, cause=error.strerror) from None


@contextmanager
def _pdf(path: Path) -> Iterator[Any]:
    """The open document. It is closed again at once, so that LaTeX or PowerPoint can replace it."""
    import pypdfium2 as pdfium

    try:
        with _reading(path), path.open("rb") as file, closing(pdfium.PdfDocument(file)) as document:
            yield document
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise InputError(
                "{file} is locked with a password. Save a copy without one.", file=path.name
            ) from None
        raise InputError("{file} is damaged, or is no PDF.", file=path.name) from None


@contextmanager
def _opened_picture(path: Path) -> Iterator["Image"]:
    """The PNG or JPEG with its header read. Its pixels are decoded only if they are used."""
    import warnings

    from PIL import Image

    with _reading(path), path.open("rb") as file:
        try:
            with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
                stored = Image.open(file, formats=("PNG", "JPEG"))
            if stored.width * stored.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            yield stored
        except Image.DecompressionBombError:
            raise InputError(
                "{file} is too large: a picture holds up to {most} million pixels.",
                file=path.name,
                most=MOST_PIXELS // 10**6,
            ) from None
        except (OSError, SyntaxError, ValueError):
            raise InputError("{file} is damaged, or is no PNG or JPEG.", file=path.name) from None


@lru_cache(maxsize=2)
def _picture(page: Page) -> "Image":
    """A PNG or JPEG, upright and on white."""
    from PIL import Image, ImageOps

    with _opened_picture(page.path) as stored:
        upright = ImageOps.exif_transpose(stored)
    if upright.mode == "I;16":  # Pillow would clip its greys to 255, and not scale them
        upright = upright.point(lambda grey: grey / 257)
    white = Image.new("RGBA", upright.size, "white")
    return Image.alpha_composite(white, upright.convert("RGBA")).convert("RGB")
