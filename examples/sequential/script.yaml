analyst: Large exports no longer run out of memory, and the download begins sooner.
writer: Exports have been rebuilt. They now start at once and can be of any size.
editor: Exports of any size now start downloading at once.
