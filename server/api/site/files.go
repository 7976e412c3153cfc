package site

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/gofiber/fiber/v2"
)

// encodings are the compressed copies that the build leaves beside a file, the smallest first.
// Browsers ask for Brotli only over HTTPS and on localhost.
var encodings = []struct{ name, suffix string }{{"br", ".br"}, {"gzip", ".gz"}}

// files holds the site by path. A file is read when it is first asked for, and all answers then share its bytes.
type files map[string]func() (content, error)

type content struct {
	body []byte
	etag string
}

func listFiles(site fs.FS) (files, error) {
	all := files{}
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		all[strings.TrimPrefix(name, "dist/")] = sync.OnceValues(func() (content, error) {
			body, err := fs.ReadFile(site, name)
			sum := sha256.Sum256(body)
			return content{body: body, etag: fmt.Sprintf(`"%x"`, sum[:12])}, err
		})
		return nil
	})
	return all, err
}

func (f files) send(c *fiber.Ctx, name string) error {
	if f[name] == nil {
		return fiber.ErrNotFound
	}
	encoding, suffix := f.negotiate(c, name)
	file, err := f[name+suffix]()
	if err != nil {
		return err
	}
	// Vite names what it puts in assets by its content.
	if strings.HasPrefix(name, "assets/") {
		c.Set(fiber.HeaderCacheControl, "public, max-age=31536000, immutable")
	} else {
		c.Set(fiber.HeaderCacheControl, "public, max-age=3600")
	}
	c.Vary(fiber.HeaderAcceptEncoding)
	c.Set(fiber.HeaderETag, file.etag)
	// The header may list several tags, and a proxy may have marked ours as weak.
	if strings.Contains(c.Get(fiber.HeaderIfNoneMatch), file.etag) {
		c.Status(fiber.StatusNotModified)
		return nil
	}
	if encoding != "" {
		c.Set(fiber.HeaderContentEncoding, encoding)
	}
	return c.Type(path.Ext(name)).Send(file.body)
}

// negotiate picks the smallest copy of a file that the client can read. Both results are empty for the file itself.
func (f files) negotiate(c *fiber.Ctx, name string) (encoding, suffix string) {
	// Fiber takes a missing header to accept everything.
	if c.Get(fiber.HeaderAcceptEncoding) == "" {
		return "", ""
	}
	for _, e := range encodings {
		if f[name+e.suffix] != nil && c.AcceptsEncodings(e.name) != "" {
			return e.name, e.suffix
		}
	}
	return "", ""
}
