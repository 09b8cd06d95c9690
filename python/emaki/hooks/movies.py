"""`MovieHooks` of src/scene/hooks.h."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["is_movie_wanted", "movie_options", "start_movie", "stop_movie"]


def movie_options(movie: Any) -> tuple[Any, ...]:
    return (movie.channel, movie.mask_channel, movie.group, movie.side_mask, movie.size, movie.image, movie.start_image,
            movie.oversample, movie._play, movie.keep_last_frame, movie._fills_screen, movie._gives_way,
            movie._ends_interaction)


def is_movie_wanted(movie: Any) -> bool:
    return bool(movie._wanted)


def start_movie(movie: Any, old: Any) -> None:
    movie._start(old)


def stop_movie(movie: Any) -> None:
    movie._stop()
